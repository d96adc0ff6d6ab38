#include "app/rules.h"

#include "app/home.h"
#include "base/memory.h"

#include <pthread.h>

struct RulesLoad {
    const char *folder;
    char *cache_folder;
    bool has_thread;
    pthread_t thread;
    Catalogue *catalogue;
    Error error;
};

static void *load_catalogue(void *context)
{
    RulesLoad *load = context;
    CatalogueOptions options = {.folder = load->folder, .cache_folder = load->cache_folder};
    load->catalogue = catalogue_load(&options, &load->error);
    return NULL;
}

RulesLoad *rules_begin(const Settings *settings, Error *err)
{
    RulesLoad *load = NEW(RulesLoad);
    load->folder = setting_text(settings, OPTION_RULES);
    load->cache_folder = home_cache_folder(settings);
    load->has_thread =
        load->folder == NULL && pthread_create(&load->thread, NULL, load_catalogue, load) == 0;
    if (!load->has_thread)
        load_catalogue(load);
    if (load->has_thread || load->catalogue != NULL)
        return load;
    *err = load->error;
    free(load->cache_folder);
    free(load);
    return NULL;
}

Catalogue *rules_finish(RulesLoad *load, Error *err)
{
    if (load->has_thread)
        pthread_join(load->thread, NULL);
    Catalogue *catalogue = load->catalogue;
    if (catalogue == NULL)
        *err = load->error;
    free(load->cache_folder);
    free(load);
    return catalogue;
}

Catalogue *rules_load(const Settings *settings, Error *err)
{
    RulesLoad *load = rules_begin(settings, err);
    return load == NULL ? NULL : rules_finish(load, err);
}
