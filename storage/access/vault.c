/* AES-256-GCM. A sealed text is "v1:" and, in hex, a random nonce, the ciphertext and the tag. */
#include "storage/access/vault.h"

#include "base/encode.h"
#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <pthread.h>
#include <unistd.h>

#define VERSION "v1:"
#define MAX_SECRET_BYTES MIB

enum {
    KEY_BYTES = 32,
    NONCE_BYTES = 12,
    TAG_BYTES = 16,
};

struct Vault {
    char *key_file;
    pthread_mutex_t lock;
    bool has_key; /* from then on the key never changes */
    unsigned char key[KEY_BYTES];
};

Vault *vault_new(const char *key_file)
{
    Vault *vault = NEW(Vault);
    vault->key_file = memory_copy_text(key_file);
    pthread_mutex_init(&vault->lock, NULL);
    return vault;
}

void vault_free(Vault *vault)
{
    if (vault == NULL)
        return;
    OPENSSL_cleanse(vault->key, sizeof vault->key);
    pthread_mutex_destroy(&vault->lock);
    free(vault->key_file);
    free(vault);
}

static bool fill_randomly(unsigned char *bytes, int length, Error *err)
{
    return RAND_bytes(bytes, length) == 1
        || error_set(err, ERROR_SYSTEM, "the system has no random numbers");
}

static bool write_new_key(int descriptor, Error *err)
{
    unsigned char key[KEY_BYTES];
    if (!fill_randomly(key, KEY_BYTES, err))
        return false;
    Buffer text = {0};
    hex_append(&text, key, KEY_BYTES);
    buffer_append_char(&text, '\n');
    bool ok = file_write_all(descriptor, buffer_slice(&text), err)
        && (fsync(descriptor) == 0 || error_from_errno(err, "cannot write"));
    OPENSSL_cleanse(key, sizeof key);
    OPENSSL_cleanse(text.data, text.length);
    buffer_free(&text);
    return ok;
}

/* link() shows a whole file or none, and replaces nothing: racers all get the winner's key. */
static bool create_key(const char *path, Error *err)
{
    char *copy = memory_copy_text(path);
    const char *folder = dirname(copy);
    char *draft = memory_format("%s.XXXXXX", path);
    bool ok = folder_create(folder, 0700, err);
    int descriptor = ok ? mkostemp(draft, O_CLOEXEC) : -1;
    ok = ok && (descriptor >= 0 || error_from_errno(err, "cannot write in its folder"))
        && file_give_to_owner_of(descriptor, folder, err) && write_new_key(descriptor, err)
        && (link(draft, path) == 0 || errno == EEXIST || error_from_errno(err, "cannot link"));
    if (descriptor >= 0) {
        close(descriptor);
        unlink(draft);
        folder_sync(folder);
    }
    free(draft);
    free(copy);
    return ok || error_wrap(err, "creating the key file %s", path);
}

static bool read_key(Vault *vault, Error *err)
{
    Buffer text = {0};
    bool ok = file_read(vault->key_file, KIB, &text, err)
        && (hex_read(slice_trim(buffer_slice(&text)), vault->key, KEY_BYTES)
            || error_set(err, ERROR_INVALID, "the key file %s does not hold %d hex digits",
                         vault->key_file, 2 * KEY_BYTES));
    OPENSSL_cleanse(text.data, text.length);
    buffer_free(&text);
    return ok;
}

/* A new key could open nothing, so only sealing creates one. */
static bool load_key(Vault *vault, bool may_create, Error *err)
{
    pthread_mutex_lock(&vault->lock);
    if (!vault->has_key) {
        bool exists = access(vault->key_file, F_OK) == 0 || errno != ENOENT;
        if (!exists && !may_create)
            error_set(err, ERROR_DENIED, "there is no key file %s to open a sealed secret with",
                      vault->key_file);
        else
            vault->has_key = (exists || create_key(vault->key_file, err)) && read_key(vault, err);
    }
    bool ok = vault->has_key;
    pthread_mutex_unlock(&vault->lock);
    return ok;
}

/* Works in place on a nonce, `length` bytes of text and a tag. */
static bool run_cipher(const Vault *vault, bool seals, unsigned char *box, size_t length)
{
    unsigned char *text = box + NONCE_BYTES;
    unsigned char *tag = text + length;
    int written = 0;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool ok = cipher != NULL
        && EVP_CipherInit_ex(cipher, EVP_aes_256_gcm(), NULL, vault->key, box, seals) == 1
        && EVP_CipherUpdate(cipher, text, &written, text, (int)length) == 1
        && (seals || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_SET_TAG, TAG_BYTES, tag) == 1)
        && EVP_CipherFinal_ex(cipher, tag, &written) == 1
        && (!seals || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG_BYTES, tag) == 1);
    EVP_CIPHER_CTX_free(cipher);
    return ok;
}

char *vault_seal(Vault *vault, const char *secret, Error *err)
{
    Slice plain = slice_of(secret);
    if (plain.length > MAX_SECRET_BYTES) {
        error_set(err, ERROR_INVALID, "a secret is longer than %zu bytes", MAX_SECRET_BYTES);
        return NULL;
    }
    size_t size = NONCE_BYTES + plain.length + TAG_BYTES;
    unsigned char *box = memory_zeroed(size, 1);
    memcpy(box + NONCE_BYTES, plain.data, plain.length);
    bool ok = load_key(vault, true, err) && fill_randomly(box, NONCE_BYTES, err)
        && (run_cipher(vault, true, box, plain.length)
            || error_set(err, ERROR_SYSTEM, "OpenSSL cannot encrypt with AES-256-GCM"));
    Buffer sealed = {0};
    if (ok) {
        buffer_append_text(&sealed, VERSION);
        hex_append(&sealed, box, size);
    }
    free(box);
    return ok ? buffer_take(&sealed) : NULL;
}

char *vault_unseal(Vault *vault, const char *sealed, Error *err)
{
    if (!load_key(vault, false, err))
        return NULL;
    Slice hex = slice_of(sealed);
    bool is_known = slice_skip(&hex, VERSION);
    size_t size = hex.length / 2;
    size_t length = size - MIN(size, NONCE_BYTES + TAG_BYTES);
    unsigned char *box = memory_zeroed(NONCE_BYTES + length + TAG_BYTES, 1);
    char *secret = NULL;
    if (is_known && length <= MAX_SECRET_BYTES
        && hex_read(hex, box, NONCE_BYTES + length + TAG_BYTES)
        && run_cipher(vault, false, box, length))
        secret = slice_copy((Slice){(const char *)box + NONCE_BYTES, length});
    else
        error_set(err, ERROR_DENIED, "a secret is damaged, or was sealed with another key than %s",
                  vault->key_file);
    free(box);
    return secret;
}

static bool authenticate(const unsigned char *key, const char *text, unsigned char *code)
{
    return HMAC(EVP_sha256(), key, KEY_BYTES, (const unsigned char *)text, strlen(text), code, NULL)
        != NULL;
}

char *vault_sign(Vault *vault, const char *purpose, const char *text, Error *err)
{
    unsigned char derived[KEY_BYTES];
    unsigned char code[KEY_BYTES];
    if (!load_key(vault, false, err))
        return NULL;
    bool ok = authenticate(vault->key, purpose, derived) && authenticate(derived, text, code);
    OPENSSL_cleanse(derived, sizeof derived);
    if (!ok) {
        error_set(err, ERROR_SYSTEM, "OpenSSL cannot sign with HMAC-SHA256");
        return NULL;
    }
    Buffer hex = {0};
    hex_append(&hex, code, sizeof code);
    return buffer_take(&hex);
}
