MATCH (item:WikidataItem {unread: true})
RETURN item.id AS id ORDER BY id
