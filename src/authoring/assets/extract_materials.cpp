#include "authoring/assets/extract_materials.hpp"

#include "assets/color.hpp"
#include "assets/image.hpp"
#include "assets/import/material_textures.hpp"
#include "assets/import/model_builder.hpp"
#include "assets/import/model_import.hpp"
#include "assets/material_file.hpp"
#include "authoring/files/new_assets.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Value texture_settings_for(const Sampling& sampling) {
    constexpr std::array<std::string_view, 3> wraps{"repeat", "clamp", "mirror"};
    const Value settings = make_object(
        {{"filter", sampling.filter == TextureFilter::nearest ? Value::string("nearest") : Value{}},
         {"wrap", sampling.across != TextureWrap::repeat
                      ? Value::string(wraps.at(std::to_underlying(sampling.across)))
                      : Value{}}});
    return settings.members().empty() ? Value{} : settings;
}

/// Returns a string that is equal for two materials that look the same in their model files.
std::string fingerprint_of(const ImportedModel& model, const ImportedMaterial& material) {
    std::string text =
        to_json_line(encode_material(material.material, std::array<AssetRef, material_maps.size()>{}));
    text += material.is_specular ? to_json_line(encode_floats({&material.specular_glossiness.x, 4})) : "";
    for (const auto& [slot, texture] : material.uses) {
        const TextureSource& source = model.textures[texture];
        text += concat(' ', static_cast<int>(slot), source.file, to_string(id_from_text(source.bytes)));
    }
    return text;
}

/// Returns the material files used by the other models in the same folder, keyed by material key and by the
/// fingerprint of the material that they replace. The files may have been edited since they were extracted.
std::map<std::pair<std::string, std::string>, AssetRef> files_of_neighbours(const AssetLibrary& assets,
                                                                            const fs::path& model) {
    std::map<std::pair<std::string, std::string>, AssetRef> files;
    std::set<std::pair<std::string, std::string>> seen;  // The models of a kit repeat the same few materials.
    std::vector<Diagnostic> ignored_problems;
    for (const auto& [path, entry] : assets.index().entries()) {
        const fs::path other = assets.root() / path;
        if (entry.category != AssetCategory::model || other == model ||
            other.parent_path() != model.parent_path()) {
            continue;
        }
        std::vector<MaterialReplacement> unseen = read_model_settings(other, ignored_problems).materials;
        std::erase_if(unseen, [&](const MaterialReplacement& each) {
            return !assets.locate(each.material) || !seen.emplace(each.name, each.material.path).second;
        });
        SourceStamps sources;
        const ImportedModel imported =
            unseen.empty() ? ImportedModel{}
                           : import_model(plan_import(other, assets.index(), ignored_problems), sources)
                                 .value_or(ImportedModel{});
        for (const auto& [key, material] : std::views::zip(material_keys(imported), imported.materials)) {
            if (const auto found = std::ranges::find(unseen, key, &MaterialReplacement::name);
                found != unseen.end()) {
                files.try_emplace({key, fingerprint_of(imported, material)}, found->material);
            }
        }
    }
    return files;
}

class Extraction {
public:
    Extraction(AssetLibrary& assets, fs::path model, ImportedModel imported, Log& log)
        : assets_(&assets), model_(std::move(model)), imported_(std::move(imported)), log_(&log) {
        for (const ImportedMaterial& material : imported_.materials) {
            fingerprints_.push_back(fingerprint_of(imported_, material));
        }
    }

    /// Blender embeds textures that the .blend file only refers to. This replaces each embedded copy with a
    /// reference to the project's file.
    void unembed_textures(const Relocations& outside) {
        for (TextureSource& source : imported_.textures) {
            for (const fs::path& file : std::views::values(outside)) {
                if (source.file.empty() && stamp_of(file).value_or(FileStamp{}).size == source.bytes.size() &&
                    assets_->index().relative(file) && read_file(file) == source.bytes) {
                    source = {.file = file};
                }
            }
        }
    }

    Result<> load_textures() {
        for (const TextureSource& source : imported_.textures) {
            Result<Image> image = source.file.empty()
                                      ? decode_image(source.bytes, model_, ExifRotation::ignored)
                                      : read_image(source.file, ExifRotation::ignored);
            if (!image) {
                return std::unexpected{image.error()};
            }
            if (std::vector<Diagnostic> ignored_problems; !source.file.empty()) {
                image->sampling = read_texture_settings(source.file, ignored_problems).sampling();
            }
            images_.push_back(std::make_shared<const Image>(*std::move(image)));
        }
        load_material_textures(imported_, images_);
        return {};
    }

    Result<std::vector<MaterialReplacement>> extend(std::vector<MaterialReplacement> replacements) {
        std::erase_if(replacements, [](const MaterialReplacement& each) { return !each.material; });
        const auto shared = files_of_neighbours(*assets_, model_);
        for (const auto& [key, each, fingerprint] :
             std::views::zip(material_keys(imported_), imported_.materials, fingerprints_)) {
            if (std::ranges::contains(replacements, key, &MaterialReplacement::name)) {
                continue;
            }
            const auto known = shared.find({key, fingerprint});
            const Result<AssetRef> file =
                known != shared.end() ? known->second : write_material(key, each.material);
            if (!file) {
                return std::unexpected{file.error()};
            }
            replacements.push_back({.name = key, .material = {*file}});
        }
        return replacements;
    }

private:
    /// Returns the first path out of "Name", "Name 2" and so on that is unused, or that `is_same` accepts.
    [[nodiscard]] fs::path place_for(const std::string& stem, std::string_view extension,
                                     const std::function<bool(const fs::path&)>& is_same) const {
        for (int number = 1;; ++number) {
            fs::path file = model_.parent_path() / "materials" /
                            concat(stem, number > 1 ? concat(' ', number) : "", extension);
            if (stamp_of(file) ? is_same(file) : !stamp_of(meta_file_of(file))) {
                return file;
            }
        }
    }

    Result<AssetRef> write_material(const std::string& key, const Material& material) {
        const std::string stem = file_stem_for(key, "material");
        std::array<AssetRef, material_maps.size()> maps;
        for (const auto& [reference, member, name] :
             std::views::zip(maps, material_maps, material_map_names)) {
            const TextureMap& map = material.*member;
            const Result<AssetRef> texture =
                map.image ? texture_for(map, concat(stem, '_', name)) : AssetRef{};
            if (!texture) {
                return texture;
            }
            reference = *texture;
        }
        if (!fits_material_file(material)) {
            log_->report(
                {.severity = Severity::warning,
                 .message = concat("the material ", quote(key),
                                   " uses a second UV set, UV rotation, or per-texture tiling or wrap modes, "
                                   "which a material file does not support; clear it under Materials to "
                                   "restore the model's own material"),
                 .file = model_});
        }
        const Value values = encode_material(material, maps);
        const fs::path file = place_for(stem, ".material", [&](const fs::path& other) {
            return read_tenon_file(other).value_or(ParsedJson{}).value["material"] == values;
        });
        const Id id = assets_->fresh_id(assets_->index().relative(file).value_or(""));
        const Value content = make_data_file(AssetCategory::material, id, values);
        return (stamp_of(file) ? Result<>{} : write_file(file, to_json(content))).and_then([&] {
            return assets_->reference_to(file);
        });
    }

    /// Returns the texture's own file if it looks the same in a material as in the model. Otherwise writes a
    /// new file.
    Result<AssetRef> texture_for(const TextureMap& map, const std::string& stem) {
        const auto found = std::ranges::find(images_, map.image);
        if (found == images_.end()) {  // The image was converted from other maps.
            return encode_png(*map.image).and_then([&](const std::string& bytes) {
                return write_texture(bytes, map, stem);
            });
        }
        const TextureSource& source = imported_.textures[static_cast<std::size_t>(found - images_.begin())];
        return (source.file.empty() ? source.bytes : read_file(source.file))
            .and_then([&](const std::string& bytes) {
                if (image_extension_of(bytes) == ".jpg" && decode_image(bytes).value_or(Image{}).is_rotated) {
                    return encode_png(*map.image).and_then([&](const std::string& png) {
                        return write_texture(png, map, stem);
                    });
                }
                const bool is_usable = !source.file.empty() && assets_->index().relative(source.file) &&
                                       map.sampling == map.image->sampling;
                return is_usable ? assets_->reference_to(source.file) : write_texture(bytes, map, stem);
            });
    }

    Result<AssetRef> write_texture(const std::string& bytes, const TextureMap& map, const std::string& stem) {
        const Value settings = texture_settings_for(map.sampling);
        const fs::path file = place_for(stem, image_extension_of(bytes), [&](const fs::path& other) {
            return read_file(other) == bytes &&
                   read_tenon_file(meta_file_of(other)).value_or(ParsedJson{}).value["import"] == settings;
        });
        const Value meta = make_object(
            {{"tenon", Value::number(std::int64_t{format_version})}, {"import", settings}}, Shape::file);
        const Result<> written = stamp_of(file) ? Result<>{} : write_file(file, bytes).and_then([&] {
            return write_file(meta_file_of(file), to_json(meta));
        });
        return written.and_then([&] { return assets_->reference_to(file); });
    }

    AssetLibrary* assets_;
    fs::path model_;
    ImportedModel imported_;
    Log* log_;
    std::vector<std::string> fingerprints_;             // One for each of the model's materials.
    std::vector<std::shared_ptr<const Image>> images_;  // One for each of the model's textures.
};

}  // namespace

Result<std::vector<MaterialReplacement>> extract_materials(AssetLibrary& assets, const fs::path& model,
                                                           Log& log) {
    std::vector<Diagnostic> ignored_problems;
    const ImportJob job = plan_import(model, assets.index(), ignored_problems);
    SourceStamps sources;
    return import_model(job, sources).and_then([&](ImportedModel imported) {
        Extraction extraction{assets, model, std::move(imported), log};
        extraction.unembed_textures(outside_files(job));
        return extraction.load_textures().and_then([&] { return extraction.extend(job.settings.materials); });
    });
}

}  // namespace tenon
