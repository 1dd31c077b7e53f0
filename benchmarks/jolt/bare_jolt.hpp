// Boxes on a floor in Jolt alone, with the settings that the package gives them.
#pragma once

#include <array>
#include <memory>
#include <span>

namespace tenon::bench {

using Place = std::array<float, 3>;

class BareJolt {
public:
    /// Unit boxes of 1 kg, over a floor 400 m across whose top is at y = 0.
    BareJolt(std::span<const Place> boxes, unsigned max_bodies, unsigned max_contacts, int worker_threads);
    ~BareJolt();

    /// PhysicsSystem::Update and nothing else: no listener, and no reading back.
    void step();

    /// From now on a box sleeps only when it is told to.
    void stop_sleeping_by_itself();
    void put_to_sleep(std::size_t box);

    [[nodiscard]] Place place_of(std::size_t box) const;

private:
    struct World;
    std::unique_ptr<World> world_;
};

}  // namespace tenon::bench
