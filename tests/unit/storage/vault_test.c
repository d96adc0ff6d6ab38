#include "storage/access/vault.h"

#include "base/memory.h"
#include "tests/unit/unit.h"

#include <unistd.h>

TEST(only_an_undamaged_text_opens_and_only_with_its_key)
{
    char folder[] = "/tmp/trainwatch-vault-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char *path = memory_format("%s/key", folder);
    Error err;
    Vault *vault = vault_new(path);
    char *sealed = vault_seal(vault, "Signature=abc", &err);
    char *again = vault_seal(vault, "Signature=abc", &err);
    assert_string_not_equal(sealed, again);

    Vault *reader = vault_new(path);
    char *secret = vault_unseal(reader, sealed, &err);
    assert_string_equal(secret, "Signature=abc");
    for (size_t i = strlen(again); i-- > 0;) {
        again[i] = again[i] == '0' ? '2' : '0';
        assert_null(vault_unseal(reader, again, &err));
        again[i] = '\0';
        assert_null(vault_unseal(reader, again, &err));
        assert_int_equal(err.kind, ERROR_DENIED);
    }

    assert_int_equal(unlink(path), 0);
    Vault *other = vault_new(path);
    assert_null(vault_unseal(other, sealed, &err));
    assert_contains(err.message, "no key file");
    free(vault_seal(other, "", &err));
    assert_null(vault_unseal(other, sealed, &err));
    assert_contains(err.message, "another key");

    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
    vault_free(other);
    vault_free(reader);
    vault_free(vault);
    free(secret);
    free(again);
    free(sealed);
    free(path);
}

/* Stored secrets must open in every later version. */
TEST(a_text_of_the_first_format_opens)
{
    char path[] = "/tmp/trainwatch-key-XXXXXX";
    int file = mkstemp(path);
    for (int i = 0; i < 4; i++)
        assert_int_equal(write(file, "0123456789abcdef", 16), 16);
    close(file);
    Error err;
    Vault *vault = vault_new(path);
    char *secret = vault_unseal(
        vault,
        "v1:774f301b6f1d9c6c252ab2bec240dfd35be8efaca569320de40300fd3b9480f21374937ff3fb2"
        "2e78fce037d2afb03d334fc8216b5212d5e90f3c54f526342786796984cf7",
        &err);
    assert_string_equal(secret, "http://127.0.0.1:42807/hook?key=hush-hush");
    free(secret);
    vault_free(vault);
    assert_int_equal(unlink(path), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_undamaged_text_opens_and_only_with_its_key),
        cmocka_unit_test(a_text_of_the_first_format_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
