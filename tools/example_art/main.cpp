// Writes the models, textures and sounds of the examples and the templates into a checkout.
#include "art.hpp"
#include "assets/image.hpp"
#include "base/file.hpp"
#include "base/log.hpp"
#include "dungeon/dungeon.hpp"

int main(int argc, char** argv) {
    using namespace tenon;
    Log log;
    const Connection printing = log.print_to_stderr();
    if (argc != 2) {
        log.error("usage: tenon-example-art CHECKOUT");
        return 2;
    }
    const std::filesystem::path root = argv[1];
    const std::filesystem::path examples = root / "examples";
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

    for (const auto& models : {art::dungeon_kit(), art::dungeon_items(), art::dungeon_figures()}) {
        for (const auto& [name, model] : models) {
            write_model(model, "dungeon/models/" + name + ".glb");
        }
    }
    for (const auto& [name, image] : art::dungeon_images()) {
        log.succeeded(write_png(image, examples / "dungeon/textures" / (name + ".png")));
    }
    for (const auto& [name, samples] : art::dungeon_sounds()) {
        log.succeeded(art::write_sound(samples, examples / "dungeon/sounds" / name));
    }
    write_model(art::mannequin(), "../templates/games/character/models/mannequin.glb");
    log.succeeded(write_png(art::default_icon(), root / "templates/default_icon.png"));
    return log.errors() == 0 ? 0 : 1;
}
