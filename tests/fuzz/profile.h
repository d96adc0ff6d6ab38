/* What the targets of the profile readers share. */
#pragma once
#include "parsers/profile/reader.h"

typedef bool Recogniser(const char *path, Slice head, ProfileFormat *format);

/* Reads the file if it is recognised: whole, and in pieces, which must give the same rows. */
void check_profile(Recogniser *recognise, const char *path, Slice content);
