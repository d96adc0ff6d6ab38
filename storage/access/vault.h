/* Encrypts what must be stored and never shown, with a key kept outside the database.
 * Safe on any thread. */
#pragma once
#include "base/error.h"

typedef struct Vault Vault;

/* `key_file` is read, or created, when it is first needed. */
MUST_USE Vault *vault_new(const char *key_file);
void vault_free(Vault *vault); /* accepts NULL */

/* Both return text to free(). Another key's, or a damaged, text is ERROR_DENIED. */
MUST_USE char *vault_seal(Vault *vault, const char *secret, Error *err);
MUST_USE char *vault_unseal(Vault *vault, const char *sealed, Error *err);

/* HMAC-SHA256 in hex, to free(), under a key derived for `purpose`. It creates no key file. */
MUST_USE char *vault_sign(Vault *vault, const char *purpose, const char *text, Error *err);
