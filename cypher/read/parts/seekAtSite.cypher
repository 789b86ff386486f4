MATCH (given:Place {id: scope})<-[:AT]-(fact:<Label>)
USING INDEX SEEK given:Place(id)
WHERE range.low <= fact.<key> % $stride <= <high>
