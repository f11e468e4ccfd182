# scikit-build-core asks for the stable ABI where this Python has it, so that one wheel serves all
# later versions.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

# nanobind's own sources are not written for a unity build.
set(CMAKE_UNITY_BUILD OFF)
nanobind_add_module(sudoku_python STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS module.cpp)
sudoku_configure(sudoku_python)
set_target_properties(sudoku_python PROPERTIES OUTPUT_NAME _core)
target_compile_definitions(sudoku_python PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(sudoku_python PRIVATE sudoku::sudoku sudoku::reading)
