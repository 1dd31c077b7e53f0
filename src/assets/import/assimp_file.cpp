#include "assets/import/assimp_file.hpp"

#include "base/text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

#include <charconv>
#include <fstream>

namespace tenon {
namespace {

namespace fs = std::filesystem;

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::string digits{text.substr(index + 1, 2)};
        unsigned char byte = 0;
        const bool is_escape =
            text[index] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[index];
        index += is_escape ? 2 : 0;
    }
    return decoded;
}

Result<> check_source(const fs::path& file) {
    const std::optional<FileStamp> stamp = stamp_of(file);
    if (stamp && stamp->size > max_file_size) {
        return fail("the file is over the size limit of 1 GiB; split the model into several", file);
    }
    std::string head(64, ' ');
    std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head));
    return check_fetched(head, file);
}

}  // namespace

/// Assimp does not say which files a model needs, so this watches it open them.
class AssimpFile::Files final : public Assimp::IOSystem {
public:
    explicit Files(AssimpFile& owner) : owner_(&owner) {}

    Assimp::IOStream* Open(const char* named, const char* mode) override {
        const fs::path file = owner_->relocated(named);
        const bool exists = owner_->sources_->try_emplace(file, stamp_of(file)).first->second.has_value();
        if (exists && file != owner_->file_) {  // Assimp tries several spellings of a name.
            owner_->outside_.emplace(owner_->name_of(named), file);
        }
        return check_source(file) ? files_.Open(file.c_str(), mode) : nullptr;
    }

    void Close(Assimp::IOStream* stream) override { files_.Close(stream); }
    bool Exists(const char* named) const override { return files_.Exists(owner_->relocated(named).c_str()); }
    [[nodiscard]] char getOsSeparator() const override { return files_.getOsSeparator(); }

private:
    AssimpFile* owner_;
    Assimp::DefaultIOSystem files_;
};

AssimpFile::AssimpFile(const fs::path& file, const Relocations& relocations, SourceStamps& sources)
    : file_(full_path(file)), relocations_(&relocations), sources_(&sources),
      importer_(std::make_unique<Assimp::Importer>()) {}

AssimpFile::~AssimpFile() = default;

Result<> AssimpFile::read(unsigned steps, float smoothing_angle) {
    if (!sources_->try_emplace(file_, stamp_of(file_)).first->second) {
        return fail("the model is missing; restore it, or choose another", file_);
    }
    importer_->SetIOHandler(std::make_unique<Files>(*this).release());
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer_->SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, smoothing_angle);
    scene_ = importer_->ReadFile(file_.string(), steps | aiProcess_ValidateDataStructure);
    return check_sources().and_then([this]() -> Result<> {
        if (scene_ != nullptr && scene_->mRootNode != nullptr) {
            return {};
        }
        std::string cause = importer_->GetErrorString();
        cause.erase(cause.find_last_not_of(". \n") + 1);
        return fail(concat("cannot load the model (", cause, "); restore it, or export it again as glTF"),
                    file_);
    });
}

Result<> AssimpFile::check_sources() const {
    for (const fs::path& file : std::views::keys(*sources_)) {
        if (Result<> sound = check_source(file); !sound) {
            return sound;
        }
    }
    return {};
}

ModelFormat AssimpFile::format() const {
    const std::string extension = lower_case(file_.extension().string());
    return extension == ".fbx"   ? ModelFormat::fbx
           : extension == ".obj" ? ModelFormat::obj
                                 : ModelFormat::gltf;
}

std::string AssimpFile::name_of(const fs::path& named) const {
    return named.lexically_normal().lexically_proximate(file_.parent_path()).generic_string();
}

fs::path AssimpFile::relocated(const fs::path& named) const {
    const auto found = relocations_->find(name_of(named));
    return found != relocations_->end() ? found->second : full_path(named);
}

// glTF names textures by URI, and other formats often by a path on the artist's Windows machine.
fs::path AssimpFile::locate_texture(std::string spelling) {
    std::ranges::replace(spelling, '\\', '/');
    const fs::path folder = file_.parent_path();
    const fs::path decoded = folder / percent_decoded(spelling);
    const std::array candidates{relocated(decoded), folder / spelling, folder / decoded.filename(),
                                folder / "textures" / decoded.filename(),
                                folder / "Textures" / decoded.filename()};
    const auto* const found = std::ranges::find_if(candidates, [this](const fs::path& candidate) {
        if (stamp_of(candidate)) {
            return true;
        }
        sources_->try_emplace(candidate);  // It would count, if it came.
        return false;
    });
    return outside_[name_of(decoded)] = full_path(found != candidates.end() ? *found : decoded);
}

}  // namespace tenon
