<match>
// The whole name first, then whole words. Among equals, the one with the most facts.
WITH found AS <it>, CASE $order
  WHEN 'name' THEN [found.searchName]
  WHEN 'facts' THEN [-COUNT { (found)-[:<FACT_EDGES>]-() }, found.searchName]
  ELSE [
    CASE WHEN found.searchName = $name THEN 0 WHEN all(word IN $words WHERE word IN split(found.searchName, ' ')) THEN 1
      WHEN size(split(found.searchName, ' ')) = size($words) THEN 2 ELSE 3 END,
    // A country may have no fact of its own, and should still come before its namesakes.
    -COUNT { (found)-[:<FACT_EDGES>|CONTAINS]-() }, found.searchName
  ] END AS key
WHERE $afterId IS NULL OR [key, <it>.id] > [$afterKey, $afterId]
WITH <it>, key ORDER BY key, <it>.id LIMIT $limit
RETURN key, <shown> AS node
