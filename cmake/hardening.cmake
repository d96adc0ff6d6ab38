# The program parses untrusted logs, so every build is hardened: the tests run what is shipped.
add_compile_options(-fPIE -fstack-protector-strong -fstack-clash-protection)
add_link_options(-pie LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed)

# It needs the optimiser, and it hides calls from the sanitizers.
if(NOT TRAINWATCH_SANITIZE)
    add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
endif()

# Keeps the checkout's path out of the program, where assert() would put it.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
