#include "project/code/probe.hpp"

int main(int argc, char** argv) {
    tenon::run_probe(std::vector<std::string>{argv + 1, argv + argc});
}
