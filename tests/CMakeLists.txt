pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# unit/LAYER/x_test.c links that layer alone, so a dependency that points upward fails to build.
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*/*_test.c)
foreach(path IN LISTS unit_tests)
    get_filename_component(layer ${path} DIRECTORY)
    get_filename_component(name ${path} NAME_WE)
    file(GLOB support CONFIGURE_DEPENDS unit/${layer}/*_support.c)
    add_executable(${layer}_${name} unit/${path} ${support})
    target_link_libraries(${layer}_${name} PRIVATE ${layer} PkgConfig::cmocka)
    add_test(NAME ${layer}_${name} COMMAND ${layer}_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_subdirectory(fuzz)
