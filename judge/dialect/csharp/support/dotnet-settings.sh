# shellcheck shell=sh
# Tells .NET which runtime to start the program in: version $1.
cat >out/program.runtimeconfig.json <<END
{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "$1.0"},
                    "rollForward": "Major"}}
END
