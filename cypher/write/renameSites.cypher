UNWIND $ids AS id
MATCH (site:Place {id: id, kind: 'site'})
UNWIND [(site)<-[:AT]-()-[told:STATED_IN]->() | told.placeName] + [(site)<-[told:MENTIONS]-() | told.placeName] AS name
WITH site, min(name) AS name
SET site.name = name
