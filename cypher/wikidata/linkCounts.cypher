RETURN COUNT { (:Person) } AS people, COUNT { (:Person)-[:SAME_AS]->() } AS linkedPeople,
       COUNT { (:Place) } AS places, COUNT { (:Place)-[:SAME_AS]->() } AS linkedPlaces,
       COUNT { (:WikidataItem {unread: true}) } AS unread
