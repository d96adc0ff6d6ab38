/* Lone files that are watched for one job keep the folders that tell them apart, as in `ingest`. */
#pragma once
#include "storage/service/watches.h"

void watch_orders_share_root(WatchOrder *orders, size_t count, Arena *arena);
