UNWIND $ids AS id
<personAsked>
RETURN id, <person> AS value
