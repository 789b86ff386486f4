<match>
RETURN count(*) AS total
