MATCH (time:Time)
RETURN min(coalesce(time.earliest, time.latest)).year AS first, max(coalesce(time.latest, time.earliest)).year AS last
