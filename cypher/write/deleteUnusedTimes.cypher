MATCH (time:Time) WHERE time.id IN $ids AND NOT (time)--()
DELETE time
