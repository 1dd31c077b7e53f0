#include "runtime/start_scene.hpp"

#include "base/file.hpp"

namespace tenon {

Result<std::filesystem::path> scene_to_play(const std::filesystem::path& path, const Project& project,
                                            const AssetLibrary& assets) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored) && path.filename() != project_file_name) {
        return full_path(path);
    }
    if (!project.start_scene()) {
        return fail(
            R"(the project has no "start_scene"; name one there, or give a scene: tenon run FILE.scene)",
            project.file());
    }
    return assets.locate(project.start_scene()).transform_error([&project](Diagnostic error) {
        error.message = "the start scene cannot be played: " + error.message;
        return project.located(std::move(error), {"start_scene"});
    });
}

}  // namespace tenon
