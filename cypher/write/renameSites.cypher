UNWIND $ids AS id
MATCH (site:Place {id: id, kind: 'site'})<-[:AT]-()-[telling:STATED_IN]->()
WITH site, min(telling.placeName) AS name
SET site.name = name
