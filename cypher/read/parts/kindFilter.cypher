fact.confidence >= $confidence
  AND ($types IS NULL OR fact.type IN $types)
  AND ($categories IS NULL OR fact.category IN $categories)
  AND ($stances IS NULL OR fact.stance IN $stances)
