MATCH (:Person) RETURN 'Person' AS label LIMIT 1
UNION ALL
MATCH (:Place) RETURN 'Place' AS label LIMIT 1
UNION ALL
MATCH (:Time) RETURN 'Time' AS label LIMIT 1
UNION ALL
MATCH (:Activity) RETURN 'Activity' AS label LIMIT 1
UNION ALL
MATCH (:Interaction) RETURN 'Interaction' AS label LIMIT 1
UNION ALL
MATCH (:Document) RETURN 'Document' AS label LIMIT 1
UNION ALL
MATCH (:NameKey) RETURN 'NameKey' AS label LIMIT 1
UNION ALL
MATCH (:Redirect) RETURN 'Redirect' AS label LIMIT 1
UNION ALL
MATCH (:Correction) RETURN 'Correction' AS label LIMIT 1
UNION ALL
MATCH (:Visit) RETURN 'Visit' AS label LIMIT 1
UNION ALL
MATCH (:Table) RETURN 'Table' AS label LIMIT 1
UNION ALL
MATCH (:PersonRecord) RETURN 'PersonRecord' AS label LIMIT 1
UNION ALL
MATCH (:WikidataItem) RETURN 'WikidataItem' AS label LIMIT 1
UNION ALL
MATCH (:PersonKey) RETURN 'PersonKey' AS label LIMIT 1
UNION ALL
MATCH (:CorrectionTarget) RETURN 'CorrectionTarget' AS label LIMIT 1
