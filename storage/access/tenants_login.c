#include "storage/access/tenants_login.h"

#include "storage/access/tokens.h"
#include "storage/sql/tenants.sql.h"

#include <libpq-fe.h>

enum {
    ROLE_NAME_BYTES = 8,
    PASSWORD_BYTES = 24,
};

bool login_find(Db *db, int64_t tenant_id, Login *login, Error *err)
{
    Rows *rows = db_query(db, sql_login_find, DB_ARGS(db_int(tenant_id)), err);
    if (rows == NULL)
        return false;
    if (rows_count(rows) > 0) {
        login->role = rows_copy(rows, 0, "db_role", &login->arena);
        login->quoted_role = rows_copy(rows, 0, "quoted_role", &login->arena);
        login->database = rows_copy(rows, 0, "database", &login->arena);
        login->sealed_password = rows_copy(rows, 0, "sealed_password", &login->arena);
        login->is_made = rows_bool(rows, 0, "is_made");
    }
    rows_free(rows);
    return true;
}

void login_free(Login *login)
{
    arena_free(&login->arena);
    *login = (Login){0};
}

static bool name_role(Db *db, int64_t tenant_id, Login *login, Error *err)
{
    bool is_reader = tenant_id == READER_LOGIN;
    const char *name =
        token_random(&login->arena, is_reader ? "trainwatch_reader_" : "trainwatch_tenant_",
                     ROLE_NAME_BYTES, err);
    return name != NULL
        && (is_reader ? db_run(db, sql_login_name_readers, DB_ARGS(db_text(name)), err)
                      : db_run(db, sql_login_name_tenants,
                               DB_ARGS(db_int(tenant_id), db_text(name)), err))
        && login_find(db, tenant_id, login, err)
        && (login->role != NULL || error_set(err, ERROR_MISSING, "the tenant was just removed"));
}

/* A second try keeps the first one's password, since an administrator may hold SQL that sets it. */
static bool choose_password(Db *db, Vault *vault, Login *login, Error *err)
{
    Error ignored;
    char *earlier = login->sealed_password == NULL
        ? NULL
        : vault_unseal(vault, login->sealed_password, &ignored);
    login->new_password = earlier != NULL ? arena_copy_text(&login->arena, earlier)
                                          : token_random(&login->arena, "", PASSWORD_BYTES, err);
    free(earlier);
    char *sealed = login->new_password == NULL ? NULL : vault_seal(vault, login->new_password, err);
    bool ok = sealed != NULL
        && db_run(db, sql_login_keep_password, DB_ARGS(db_text(login->role), db_text(sealed)), err);
    free(sealed);
    return ok;
}

/* It holds a SCRAM verifier, so the password reaches neither the server's log nor a ticket. */
static const char *password_clause(Db *db, Login *login, Error *err)
{
    if (login->new_password == NULL)
        return "";
    char *verifier =
        PQencryptPasswordConn(db_connection(db), login->new_password, login->role, "scram-sha-256");
    if (verifier == NULL) {
        error_set(err, ERROR_SYSTEM, "libpq cannot hash the role's password");
        return NULL;
    }
    const char *clause = arena_format(&login->arena, " PASSWORD '%s'", verifier);
    PQfreemem(verifier);
    return clause;
}

static bool attempt(Db *db, Login *login, const char *statements)
{
    bool is_done = db_run_script(db, statements, &login->refusal);
    login->chore = is_done ? NULL : statements;
    return is_done;
}

static bool create_role(Db *db, Vault *vault, Login *login, Error *err)
{
    if (vault != NULL && !choose_password(db, vault, login, err))
        return false;
    const char *password = password_clause(db, login, err);
    if (password == NULL)
        return false;
    login->is_made = attempt(db, login,
                             arena_format(&login->arena,
                                          "CREATE ROLE %s LOGIN%s;\n"
                                          "ALTER ROLE %s SET search_path = trainwatch, public;",
                                          login->quoted_role, password, login->quoted_role));
    return true;
}

bool login_make(Db *db, Vault *vault, int64_t tenant_id, Login *login, Error *err)
{
    return name_role(db, tenant_id, login, err)
        && (login->is_made || create_role(db, vault, login, err))
        && (!login->is_made || db_run(db, sql_login_grant, DB_ARGS(db_text(login->role)), err));
}

void login_drop(Db *db, Login *login)
{
    if (login->is_made)
        login->is_made =
            !attempt(db, login, arena_format(&login->arena, "DROP ROLE %s;", login->quoted_role));
}
