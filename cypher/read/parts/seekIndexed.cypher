MATCH (fact:<Label>) USING INDEX fact:<Label>(<scope>, <key>)
WHERE fact.<scope> = scope AND fact.<key> >= range.low AND fact.<key> <= <high>
