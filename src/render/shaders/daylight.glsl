// Shared by every program: the sky, as it is seen and as it lights things. All colours are linear.

const vec3 zenith_color = vec3(0.10, 0.24, 0.56);
const vec3 horizon_color = vec3(0.52, 0.62, 0.72);
const vec3 ground_color = vec3(0.19, 0.22, 0.27);

// `height` is the Y of a unit direction.
vec3 sky_color(float height) {
    float nearness = 1.0 - abs(height);
    nearness *= nearness;
    nearness *= nearness;
    float haze = nearness * nearness;
    return height > 0.0 ? mix(zenith_color, horizon_color, nearness) : mix(ground_color, horizon_color, haze * haze);
}

// The sky averaged over the half that a surface faces. It is greyed, as the light that other surfaces would
// bounce into a shadow is not traced.
vec3 sky_light(float height) {
    vec3 above = mix(mix(zenith_color, horizon_color, 0.4), vec3(0.36), 0.45);
    return mix(ground_color, above, 0.5 + 0.5 * height);
}
