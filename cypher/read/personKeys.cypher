UNWIND $rows AS asked
OPTIONAL MATCH (key:PersonKey {id: asked.id})
WITH asked, key, CASE WHEN key.kind <> 'former' THEN key {.kind, .name} ELSE asked END AS known
WITH asked, key, CASE known.kind WHEN 'title' THEN known.name END AS title, CASE known.kind WHEN 'item' THEN asked.id END AS itemId
OPTIONAL MATCH (redirect:Redirect {id: title})
OPTIONAL MATCH (item:WikidataItem {id: itemId})
RETURN asked, properties(key) AS stored,
  key IS NOT NULL AND CASE WHEN title IS NULL THEN EXISTS { (key)<-[:NAMES]-() }
    ELSE EXISTS { MATCH (:PersonKey {awaits: asked.id}) } END AS isUsed,
  coalesce(redirect.to, item.wikipediaTitle) AS leadsTo,
  COLLECT { MATCH (page:WikidataItem {wikipediaTitle: title}) RETURN page.id ORDER BY page.id }[0] AS itemId,
  COLLECT { MATCH (member:PersonKey {group: key.group}) RETURN member.id } AS groupIds,
  COLLECT {
    MATCH (target:CorrectionTarget {id: asked.id})
    UNWIND [(target)<-[:CORRECTS]-(correction) | correction {.id, .sequence, .change}] AS correction
    RETURN correction
  } AS corrections
