// Importing a glTF character, compared with Assimp on the same file.
#include "assets/import/model_builder.hpp"
#include "assets/import/model_import.hpp"
#include "workloads.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

namespace tenon::bench {
namespace {

/// Tenon is timed until it has a finished model, without its cache. Assimp is timed until it has its own
/// scene. Neither decodes the texture.
void import_knight(benchmark::State& state) {
    const std::filesystem::path file = public_file(state, "adventurers/Knight.glb");
    if (file.empty()) {
        return;
    }
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        product.time([&] {
            SourceStamps sources;
            require(!build_model(import_model({.file = file}, sources).value(), {}).clips.empty(),
                    "it has clips");
        });
        baseline.time([&] {
            constexpr unsigned steps = unsigned{aiProcess_Triangulate} | aiProcess_JoinIdenticalVertices |
                                       aiProcess_GenNormals | aiProcess_ValidateDataStructure;
            require(Assimp::Importer{}.ReadFile(file, steps) != nullptr, "Assimp reads it");
        });
    }
    report(state, product, baseline);
}
BENCHMARK(import_knight)->Iterations(15)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
