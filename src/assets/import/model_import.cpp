#include "assets/import/model_import.hpp"

#include "assets/gltf/reader.hpp"
#include "assets/import/blender.hpp"
#include "assets/import/import_cache.hpp"
#include "assets/import/importer_program.hpp"
#include "assets/import/levels_of_detail.hpp"
#include "assets/import/model_archive.hpp"
#include "document/json/json.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<ImportedModel> read_exported_model(std::string_view bytes, const fs::path& file) {
    std::optional<ModelArchive> archive = decode_model_archive(bytes);
    if (!archive) {
        return fail("the model is damaged, or is from a game that another version of Tenon exported; use the "
                    "original file",
                    file);
    }
    return std::move(archive->model);
}

Result<ImportedModel> read_in_any_format(const std::string& bytes, ModelSources& sources) {
    const std::string extension = lower_case(sources.file.extension().native());
    if (is_model_archive(bytes)) {
        return read_exported_model(bytes, sources.file);
    }
    if (extension == ".blend") {
        return import_through_blender(sources);
    }
    if (extension == ".fbx" || extension == ".obj") {
        return run_importer_program(sources);
    }
    return gltf::File::parse(bytes, sources).and_then([&](gltf::File file) {
        return file.uses(gltf::draco_extension) ? run_importer_program(sources) : gltf::read_model(file);
    });
}

Result<ImportedModel> with_content_checked(ImportedModel model, const fs::path& file) {
    const auto is_finite_mesh = [](const ImportedMesh& each) {
        return std::ranges::all_of(each.mesh.vertices, is_finite, &Vertex::position);
    };
    const auto is_finite_node = [](const ModelNode& node) {
        return is_finite(node.rest.position + node.rest.scale) &&
               std::isfinite(glm::length(node.rest.rotation));
    };
    if (model.parts.empty() && model.clips.empty() && model.lights.empty() && model.cameras.empty()) {
        return fail(concat("the model has no triangles and no clips; export it again with its meshes",
                           model.warnings.empty() ? "" : concat(" (note: ", model.warnings.front(), ')')),
                    file);
    }
    if (!std::ranges::all_of(model.meshes, is_finite_mesh) ||
        !std::ranges::all_of(model.nodes, is_finite_node)) {
        return fail("the model has vertices or transforms that are not finite numbers; export it again",
                    file);
    }
    if (model.parts.empty() && model.clips.empty()) {
        model.warn(
            "the model has no triangles, so it draws nothing; to use its lights and cameras, turn them on in "
            "its import settings");
    }
    return model;
}

Result<ImportedModel> import_with_cache(const fs::path& cache_folder, ModelSources& sources) {
    if (std::optional<ImportedModel> cached =
            cache_folder.empty() ? std::nullopt : read_cached_import(cache_folder, sources)) {
        return *std::move(cached);
    }
    if (!sources.stamps.try_emplace(sources.file, stamp_of(sources.file)).first->second) {
        return fail("the model is missing; restore it, or choose another", sources.file);
    }
    Result<ImportedModel> imported =
        check_model_source(sources.file)
            .and_then([&] { return read_file(sources.file); })
            .and_then([&](const std::string& bytes) { return read_in_any_format(bytes, sources); })
            .and_then(
                [&](ImportedModel model) { return with_content_checked(std::move(model), sources.file); });
    // Generating normals renumbers the vertices, so a mesh without any gets its levels in build_model().
    for (ImportedMesh& each : imported ? std::span{imported->meshes} : std::span<ImportedMesh>{}) {
        if (each.has_normals && each.mesh.levels_of_detail.empty()) {
            generate_levels_of_detail(each.mesh);
        }
    }
    if (imported && !cache_folder.empty()) {
        cache_import(cache_folder, sources, *imported);
    }
    return imported;
}

}  // namespace

ImportJob plan_import(const fs::path& model, const AssetIndex& index, std::vector<Diagnostic>& problems) {
    // Cache only in a project. Only a project has this folder, with a .gitignore inside.
    const fs::path local = index.root() / ".tenon";
    Relocations relocations = read_relocations(model, index);
    for (const auto& [name, file] : relocations) {
        if (const fs::path named = full_path(model.parent_path() / name); named != file && stamp_of(named)) {
            problems.push_back(
                {.severity = Severity::warning,
                 .message = concat("the model uses ", display_path(file), " instead of the ", quote(name),
                                   " that it refers to; to use the latter, remove its entry from ",
                                   R"("files" here)"),
                 .file = meta_file_of(model),
                 .line = line_of(meta_file_of(model), {"files", name})});
        }
    }
    return {.file = model,
            .settings = read_model_settings(model, problems),
            .relocations = std::move(relocations),
            .cache_folder = stamp_of(local / ".gitignore") ? local / "cache/models" : fs::path{}};
}

Result<ImportedModel> import_model(const ImportJob& job, SourceStamps& sources) {
    ModelSources own{job.file, job.relocations};
    Result<ImportedModel> imported = import_with_cache(job.cache_folder, own);
    sources.merge(own.stamps);
    return imported;
}

Relocations outside_files(const ImportJob& job) {
    ModelSources sources{job.file, job.relocations};
    std::ignore = import_with_cache(job.cache_folder, sources);
    return std::move(sources.outside);
}

}  // namespace tenon
