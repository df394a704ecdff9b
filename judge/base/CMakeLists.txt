# Loading the shared libcrypto would add a millisecond to every command, for one hash function.
set(OPENSSL_USE_STATIC_LIBS ON)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
judge_module(base LIBRARIES fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto Threads::Threads)
