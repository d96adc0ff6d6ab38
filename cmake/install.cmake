# What `cmake --install` installs, and the Debian package that `cpack -G DEB` makes of it.
include(GNUInstallDirs)

install(CODE "set(CMAKE_INSTALL_DO_STRIP ON)")
install(TARGETS trainwatch)
install(FILES packaging/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "trainwatch maintainers <maintainers@trainwatch.example>"
    CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "names why an AI training job failed or is slow")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "trainwatch reads the logs and profiles of training jobs from object storage,
folders or archives into PostgreSQL, and gives the cause, the rank, the line
and what to do. It knows ModelArts and Ascend NPUs, with MindSpore, PyTorch
and TensorFlow. As a service it follows running jobs and tells their owners.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "postgresql (>= 15)")
include(CPack)
