UNWIND $ids AS id
MATCH (item:WikidataItem {id: id}) WHERE item.unread AND NOT (item)<-[:CLAIM]-()
DETACH DELETE item
