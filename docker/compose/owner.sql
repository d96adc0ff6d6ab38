-- The workers' role is no superuser. CREATEROLE lets it make the roles of tenants and of Grafana.
\set password `cat /secrets/workers/database-password`
CREATE ROLE trainwatch LOGIN CREATEROLE PASSWORD :'password';
CREATE DATABASE trainwatch OWNER trainwatch ENCODING 'UTF8' TEMPLATE template0;

-- The image insists on a password for the superuser. Without one, it has only the local socket.
ALTER ROLE postgres PASSWORD NULL;
