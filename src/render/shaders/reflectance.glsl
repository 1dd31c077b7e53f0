// The reflection model: Lambert diffuse and GGX specular, as in glTF.

#ifdef FRAGMENT

struct Reflector {
    vec3 normal;
    vec3 to_eye;
    float facing;  // the cosine of the angle between normal and to_eye
    vec3 diffuse;
    vec3 specular;  // the reflectance at normal incidence
    float roughness;
};

float fifth_power(float value) {
    float square = value * value;
    return square * square * value;
}

// Returns the fraction of a light that is reflected to the eye. Lights are scaled so that a matt white
// surface facing a light reflects exactly the light's colour, which cancels the pi in both terms.
vec3 reflected(Reflector surface, vec3 to_light) {
    vec3 halfway = normalize(to_light + surface.to_eye + 1e-6 * surface.normal);
    float lit = saturate(dot(surface.normal, to_light));
    float aligned = saturate(dot(surface.normal, halfway));

    float alpha = max(surface.roughness * surface.roughness, 0.006);
    float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * lit * surface.facing, lit + surface.facing, alpha);
    vec3 fresnel = mix(surface.specular, vec3(1.0), fifth_power(1.0 - saturate(dot(halfway, to_light))));
    return (surface.diffuse * (1.0 - fresnel) + fresnel * (spread * spread * visibility)) * lit;
}

// Image-based lighting with multiple scattering, after Fdez-Aguera. Light that the first bounce does not
// reflect bounces again, and the diffuse term gets the rest. So a white surface loses no energy, and is
// invisible under a uniform sky.
vec3 reflected_ambient(Reflector surface, vec3 seen, vec3 irradiance) {
    float smoothness = 1.0 - surface.roughness;
    float once = 1.0 - 0.55 * surface.roughness * surface.roughness;  // relative to a perfect mirror
    float grazing = fifth_power(1.0 - surface.facing) * (0.1 + 0.9 * smoothness * smoothness);
    vec3 single = once * mix(surface.specular, vec3(1.0), grazing);
    vec3 average = mix(surface.specular, vec3(1.0), 1.0 / 21.0);
    vec3 multiple = (1.0 - once) * single * average / (1.0 - average * (1.0 - once));

    vec3 scattered = multiple + surface.diffuse * (1.0 - single - multiple);
    return single * seen + scattered * irradiance;
}

#endif
