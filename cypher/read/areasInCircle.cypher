MATCH (place:Place) WHERE point.distance(place.point, $centre) <= $metres AND NOT place.pointPrecision IN ['country', 'region']
WITH CASE place.kind WHEN 'site' THEN coalesce(head([(place)<-[:CONTAINS]-(parent:Place) | parent]), place) ELSE place END AS area
RETURN collect(DISTINCT area.id) AS areaIds, collect(DISTINCT area.country) AS countries, all(code IN collect(coalesce(area.country, '')) WHERE code <> '') AS allInCountries
