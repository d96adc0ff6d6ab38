/* The pages' scripts, styles and pictures, which are compiled in. */
#pragma once

/* Changes with any of them. It is a part of their addresses, so browsers may keep them for ever. */
const char *assets_version(void);
