MATCH (:Place {id: scope})<-[:AT]-(fact:<Label>)
WHERE range.low <= fact.<key> % $stride <= range.high
