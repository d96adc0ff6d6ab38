/* The first step of settling: each file's capture and rank. */
#pragma once
#include "base/arena.h"
#include "model/profile.h"

void places_find(ProfileFile *files, size_t count, ProfileRows ranks, Arena *arena);
