fact.confidence >= $filter.confidence
  AND ($filter.types IS NULL OR fact.type IN $filter.types)
  AND ($filter.categories IS NULL OR fact.category IN $filter.categories)
  AND ($filter.stances IS NULL OR fact.stance IN $filter.stances)
