// Writes the examples' models, textures and sounds into the folder that holds those projects.
#include "art.hpp"
#include "assets/image.hpp"
#include "base/file.hpp"
#include "base/log.hpp"

int main(int argc, char** argv) {
    using namespace tenon;
    Log log;
    const Connection printing = log.print_to_stderr();
    if (argc != 2) {
        log.error("usage: tenon-example-art EXAMPLES_FOLDER");
        return 2;
    }
    const std::filesystem::path examples = argv[1];
    const auto write_model = [&](const Model& model, const std::string& path) {
        log.succeeded(art::encode_glb(model).and_then(
            [&](const std::string& bytes) { return write_file(examples / path, bytes); }));
    };
    log.succeeded(write_png(art::crate_texture(), examples / "playground/textures/crate.png"));
    log.succeeded(write_png(art::floor_texture(), examples / "playground/textures/floor.png"));
    write_model(art::lighthouse(), "playground/models/lighthouse.glb");

    for (const auto& [name, model] : art::platformer_models()) {
        write_model(model, "platformer/models/" + name + ".glb");
    }
    const auto sounds = art::sounds();
    for (const auto& [name, samples] : sounds) {
        log.succeeded(art::write_sound(samples, examples / "platformer/sounds" / name));
    }
    log.succeeded(art::write_sound(sounds.at("coin.wav"), examples / "gameplay/sounds/chime.wav"));
    log.succeeded(art::write_sound(sounds.at("win.wav"), examples / "gameplay/sounds/tune.ogg"));
    return log.errors() == 0 ? 0 : 1;
}
