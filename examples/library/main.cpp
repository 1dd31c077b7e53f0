// A standalone program that uses Tenon as a library to load and simulate a scene. Usage: drop drop.scene
#include <tenon/runtime.hpp>
#include <tenon/tenon.hpp>

#include <iostream>

/// Prints a message when its entity lands, and then quits.
struct LandingWatch : tenon::ComponentPlugin {
    void on_contact_began(const tenon::Contact& /*contact*/) override {
        std::cout << entity().name() << " landed in frame " << world().frame() << '\n';
        world().quit();
    }
};
TENON_COMPONENT(LandingWatch, "Examples/Landing Watch");

int main(int argc, char** argv) {
    auto runtime = tenon::Runtime::open(argc > 1 ? argv[1] : "drop.scene");
    if (!runtime) {
        std::cerr << runtime.error() << '\n';
        return 1;
    }
    while (!runtime->has_quit() && runtime->world().time() < 10) {
        runtime->step();
    }
    return runtime->errors() == 0 ? 0 : 1;
}
