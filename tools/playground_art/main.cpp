// Writes the playground's model and textures into the project folder given.
#include "art.hpp"
#include "base/file.hpp"
#include "base/log.hpp"

int main(int argc, char** argv) {
    tenon::Log log;
    const tenon::Connection printing = log.print_to_stderr();
    if (argc != 2) {
        log.error("usage: tenon-playground-art PROJECT_FOLDER");
        return 2;
    }
    const std::filesystem::path project = argv[1];
    log.succeeded(write_png(tenon::art::crate_texture(), project / "textures/crate.png"));
    log.succeeded(write_png(tenon::art::floor_texture(), project / "textures/floor.png"));
    log.succeeded(tenon::art::encode_glb(tenon::art::lighthouse()).and_then([&](const std::string& bytes) {
        return tenon::write_file(project / "models/lighthouse.glb", bytes);
    }));
    return log.errors() == 0 ? 0 : 1;
}
