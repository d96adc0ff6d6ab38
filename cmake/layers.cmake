# add_layer(NAME [USES layer...] [LIBRARIES pkg-config-name...]): a folder as a static library.
function(add_layer name)
    cmake_parse_arguments(layer "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    list(TRANSFORM layer_LIBRARIES PREPEND PkgConfig::)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
    target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES} Threads::Threads m)
endfunction()

# embed_files(TARGET SYMBOL PATH_OR_GLOB...): defines `const EmbeddedFile SYMBOL[]`
# (base/embedded.h). A path may be that of a file which the build makes.
function(embed_files target symbol)
    set(files "")
    foreach(path IN LISTS ARGN)
        get_filename_component(path ${path} ABSOLUTE)
        if(path MATCHES "\\*")
            file(GLOB path CONFIGURE_DEPENDS ${path})
        endif()
        list(APPEND files ${path})
    endforeach()
    set(code "#include \"base/embedded.h\"\n")
    set(rows "")
    foreach(path IN LISTS files)
        get_filename_component(name ${path} NAME)
        string(MAKE_C_IDENTIFIER "${symbol}_${name}" label)
        string(APPEND code "__asm__(\".pushsection .rodata\\n${label}: .incbin \\\"${path}\\\"\\n"
                           "${label}_end: .byte 0\\n.popsection\");\n"
                           "extern const char ${label}[], ${label}_end[];\n")
        string(APPEND rows "    {\"${name}\", ${label}, ${label}_end},\n")
    endforeach()
    string(APPEND code "const EmbeddedFile ${symbol}[] = {\n${rows}    {0},\n};\n")
    set(source ${PROJECT_BINARY_DIR}/generated/${symbol}.c)
    file(GENERATE OUTPUT ${source} CONTENT "${code}")
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}")
    target_sources(${target} PRIVATE ${source})
endfunction()

# embed_queries(TARGET GLOB): turns each x.sql into x.sql.h, with a string for each named query.
function(embed_queries target glob)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${glob})
    set(script ${PROJECT_SOURCE_DIR}/cmake/queries.cmake)
    foreach(path IN LISTS files)
        set(header ${PROJECT_BINARY_DIR}/generated/${path}.h)
        add_custom_command(OUTPUT ${header} DEPENDS ${path} ${script} VERBATIM
            COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${path} -DOUTPUT=${header}
                    -P ${script})
        target_sources(${target} PRIVATE ${header})
    endforeach()
endfunction()
