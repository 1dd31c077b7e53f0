#include "importer/from_assimp/file.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

namespace tenon {
namespace {

/// Records the files that Assimp opens, because Assimp does not report a model's dependencies.
class WatchedFiles final : public Assimp::IOSystem {
public:
    explicit WatchedFiles(ModelSources& sources) : sources_(&sources) {}

    Assimp::IOStream* Open(const char* named, const char* mode) override {
        const std::filesystem::path file = sources_->use(named);
        return check_model_source(file) ? files_.Open(file.c_str(), mode) : nullptr;
    }

    void Close(Assimp::IOStream* stream) override { files_.Close(stream); }
    bool Exists(const char* named) const override { return files_.Exists(sources_->locate(named).c_str()); }
    [[nodiscard]] char getOsSeparator() const override { return files_.getOsSeparator(); }

private:
    ModelSources* sources_;
    Assimp::DefaultIOSystem files_;
};

}  // namespace

Result<std::unique_ptr<const aiScene>> read_assimp_scene(ModelSources& sources) {
    Assimp::Importer importer;
    importer.SetIOHandler(std::make_unique<WatchedFiles>(sources).release());
    // Preserving the pivots would add extra nodes.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(sources.file.string(), unsigned{aiProcess_Triangulate} |
                                                                        aiProcess_ValidateDataStructure);
    for (const std::filesystem::path& file : std::views::keys(sources.stamps)) {
        if (const Result<> usable = check_model_source(file); !usable) {
            return std::unexpected{usable.error()};
        }
    }
    if (scene != nullptr && scene->mRootNode != nullptr) {
        return std::unique_ptr<const aiScene>{importer.GetOrphanedScene()};
    }
    std::string cause = importer.GetErrorString();
    if (cause.contains("old format version")) {
        return fail("the file is FBX 6 or older; export it as FBX 2011 or newer, or as glTF", sources.file);
    }
    cause.erase(cause.find_last_not_of(". \n") + 1);
    if (cause.starts_with("FBX-Tokenize")) {
        return fail(
            "the FBX file is truncated, or has audio or an encoding that Tenon cannot read; restore it, or "
            "export it as text FBX or as glTF",
            sources.file);
    }
    return damaged_model(cause, sources.file);
}

}  // namespace tenon
