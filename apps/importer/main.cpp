// Usage: importer MODEL [NAME PLACE]...
// Writes the model to standard output as a model archive. Each NAME and PLACE pair gives a relocated file.
#include "assets/gltf/reader.hpp"
#include "assets/import/model_archive.hpp"
#include "base/os/machine.hpp"
#include "importer/draco_decoder.hpp"
#include "importer/from_assimp/scene.hpp"

#include <tenon/text.hpp>

#include <cstdio>

namespace tenon {
namespace {

Result<ImportedModel> read_model(ModelSources& sources) {
    const std::string extension = lower_case(sources.file.extension().native());
    return read_file(sources.use(sources.file)).and_then([&](const std::string& bytes) {
        // A corrupt file can make a library loop forever or allocate unlimited memory.
        constexpr std::size_t mebibyte = 1U << 20U;
        os::limit_this_process(std::chrono::seconds{20 + (2 * bytes.size() / mebibyte)},
                               (4096 * mebibyte) + (64 * bytes.size()));
        if (extension == ".fbx" || extension == ".obj") {
            return read_through_assimp(bytes, sources);
        }
        return gltf::File::parse(bytes, sources).and_then([](gltf::File file) {
            return gltf::read_model(file, decode_draco);
        });
    });
}

}  // namespace
}  // namespace tenon

int main(int count, char** words) {
    if (count % 2 != 0) {
        std::fputs("Tenon starts this program to import models. Use `tenon check` instead.\n", stderr);
        return 2;
    }
    tenon::ModelArchive archive{.sources = tenon::ModelSources{words[1]}};
    for (int index = 2; index < count; index += 2) {
        archive.sources.relocations.emplace(words[index], words[index + 1]);
    }
    if (tenon::Result<tenon::ImportedModel> model = tenon::read_model(archive.sources)) {
        archive.model = *std::move(model);
    } else {
        archive.errors.push_back(model.error());
    }
    const std::string bytes = tenon::encode_model_archive(std::move(archive));
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0 ? 0
                                                                                                          : 1;
}
