// Boxes on a floor, simulated directly in Jolt, with the same settings that Tenon's Jolt package uses.
#pragma once

#include <array>
#include <memory>
#include <span>

namespace tenon::bench {

using Place = std::array<float, 3>;

class BareJolt {
public:
    /// Creates unit boxes of 1 kg, above a floor that is 400 m across and has its top at y = 0.
    BareJolt(std::span<const Place> boxes, unsigned max_bodies, unsigned max_contacts, int worker_threads);
    ~BareJolt();

    /// Calls only PhysicsSystem::Update. There is no listener, and no results are read back.
    void step();

    /// After this call, a box sleeps only when put_to_sleep() is called.
    void stop_sleeping_by_itself();
    void put_to_sleep(std::size_t box);

    [[nodiscard]] Place place_of(std::size_t box) const;

private:
    struct World;
    std::unique_ptr<World> world_;
};

}  // namespace tenon::bench
