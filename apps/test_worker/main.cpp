#include "authoring/testing/worker.hpp"

#include <vector>

int main(int argc, char** argv) {
    tenon::run_test_worker(std::vector<std::string>{argv + 1, argv + argc});
}
