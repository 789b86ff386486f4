// A target bears its id as a name until its own entry is read.
UNWIND $ids AS id
WITH id WHERE NOT EXISTS { (:WikidataItem {id: id}) }
CREATE (:WikidataItem {id: id, wikidataId: id, name: id, unread: true})
RETURN id
