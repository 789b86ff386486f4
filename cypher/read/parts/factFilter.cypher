<kindFilter> AND ($filter.period IS NULL OR (fact.lastDay >= $filter.period.from AND fact.firstDay <= $filter.period.to))
