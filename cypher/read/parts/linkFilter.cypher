<kindFilter> AND ($period IS NULL OR (fact.lastDay >= $period.from AND fact.firstDay <= $period.to))
